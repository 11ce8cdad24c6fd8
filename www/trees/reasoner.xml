<!-- Its rules decide what to remember, what to tell and where to go. It moves as the classic agents do. -->
<root BTCPP_format="4">
  <BehaviorTree ID="reasoner">
    <ReactiveSequence>
      <Fallback name="choose">
        <Sequence>
          <Reason/>
          <MostWanted/>
        </Sequence>
        <Inverter>
          <NeedsDestination/>
        </Inverter>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
