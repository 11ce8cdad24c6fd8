<!-- Always a quiet quadrant. -->
<root BTCPP_format="4">
  <BehaviorTree ID="isolate">
    <Sequence>
      <NeedsDestination/>
      <Isolate/>
      <MoveToDestination/>
    </Sequence>
  </BehaviorTree>
</root>
