<!-- Always the food nearest the player, from any distance. -->
<root BTCPP_format="4">
  <BehaviorTree ID="steal">
    <Sequence>
      <NeedsDestination/>
      <Fallback>
        <StealFood/>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </Sequence>
  </BehaviorTree>
</root>
