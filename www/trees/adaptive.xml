<!-- Learns what works against this player, and uses it to keep the match close. -->
<root BTCPP_format="4">
  <BehaviorTree ID="adaptive">
    <Sequence>
      <LearnFromScores/>
      <Fallback name="choose">
        <CarryOn/>
        <LevelTheMatch margin="0"/>
        <AlwaysSuccess/>
      </Fallback>
      <MoveSafely shun_food="1"/>
    </Sequence>
  </BehaviorTree>
</root>
