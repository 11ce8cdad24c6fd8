<!-- The nearest food, chosen afresh on every tick: a reactive sequence asks again while it moves. -->
<root BTCPP_format="4">
  <BehaviorTree ID="homework">
    <ReactiveSequence>
      <Fallback name="choose">
        <NearestFood/>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
