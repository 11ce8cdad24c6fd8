<!-- Figure 3.3 of Asselin's thesis, under a branch that lets a call for help interrupt it (3.5). -->
<root BTCPP_format="4">
  <BehaviorTree ID="thesis">
    <ReactiveFallback>
      <Sequence name="help">
        <CalledForHelp/>
        <AnswerCall ticks="24"/>
        <MoveToDestination/>
      </Sequence>
      <Sequence name="figure 3.3">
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
            <!-- As 3.4.2 has it. For 4.2.3's narrower rule, use NoTeammateHasFewerPoints. -->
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
