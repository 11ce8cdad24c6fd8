<!-- Always the cell in front of the player, whatever the scores. -->
<root BTCPP_format="4">
  <BehaviorTree ID="block">
    <Sequence>
      <NeedsDestination/>
      <Fallback>
        <BlockPlayer ticks="24"/>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </Sequence>
  </BehaviorTree>
</root>
