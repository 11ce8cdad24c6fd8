<!-- Thinks afresh on every tick. The expert bot runs this tree too, with nobody to talk to. -->
<root BTCPP_format="4">
  <BehaviorTree ID="expert">
    <Sequence>
      <Fallback name="choose">
        <CutOffPlayer/>
        <BestMeal/>
        <OpenGround/>
        <AlwaysSuccess/>
      </Fallback>
      <MoveSafely/>
    </Sequence>
  </BehaviorTree>
</root>
