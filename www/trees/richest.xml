<!-- Always the most valuable food. -->
<root BTCPP_format="4">
  <BehaviorTree ID="richest">
    <Sequence>
      <NeedsDestination/>
      <Fallback>
        <RichestFood/>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </Sequence>
  </BehaviorTree>
</root>
