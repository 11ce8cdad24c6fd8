<!-- Always the nearest food. The bots that play red run this tree too. -->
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
