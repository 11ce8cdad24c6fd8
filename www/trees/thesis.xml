<!-- The classic team: each agent picks a strategy at random, and a call for help can interrupt it. -->
<root BTCPP_format="4">
  <BehaviorTree ID="thesis">
    <ReactiveFallback>
      <Sequence name="help">
        <CalledForHelp/>
        <AnswerCall ticks="24"/>
        <MoveToDestination/>
      </Sequence>
      <Sequence name="own plan">
        <NeedsDestination/>
        <RandomFallback>
          <NearestFood/>
          <RichestFood/>
          <Isolate/>
          <Sequence name="steal">
            <PlayerWithin cells="8"/>
            <StealFood/>
          </Sequence>
          <Sequence name="block">
            <!-- To let only the agent with the fewest points block, use NoTeammateHasFewerPoints. -->
            <TeammateHasMorePoints/>
            <BlockPlayer ticks="24"/>
          </Sequence>
          <Sequence name="gang-up">
            <NoTeammateHasFewerPoints/>
            <PlayerLeads/>
            <GangUp ticks="24"/>
          </Sequence>
        </RandomFallback>
        <MoveToDestination/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
