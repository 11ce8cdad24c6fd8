<root BTCPP_format="4">
  <BehaviorTree ID="solution">
    <ReactiveSequence>
      <Fallback name="choose">
        <UncontestedFood/>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
