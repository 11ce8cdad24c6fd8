<!-- Always the nearest food. The stand-ins for the player run this tree too. -->
<root BTCPP_format="4">
  <BehaviorTree ID="nearest">
    <Sequence>
      <NeedsDestination/>
      <Fallback>
        <NearestFood/>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </Sequence>
  </BehaviorTree>
</root>
