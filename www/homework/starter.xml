<!-- Homework: this team goes for the richest food, however far away it is. Make it win more. -->
<root BTCPP_format="4">
  <BehaviorTree ID="homework">
    <Sequence>
      <NeedsDestination/>
      <Fallback name="choose">
        <RichestFood/>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </Sequence>
  </BehaviorTree>
</root>
