<!-- Always the whole team against the player, whatever the scores. -->
<root BTCPP_format="4">
  <BehaviorTree ID="gang-up">
    <ReactiveFallback>
      <Sequence name="help">
        <CalledForHelp/>
        <AnswerCall ticks="24"/>
        <MoveToDestination/>
      </Sequence>
      <Sequence>
        <NeedsDestination/>
        <Fallback>
          <GangUp ticks="24"/>
          <Isolate/>
        </Fallback>
        <MoveToDestination/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
