<!-- Makes the move that has the highest Q-value, according to what training has learnt. -->
<root BTCPP_format="4">
  <BehaviorTree ID="learner">
    <LearntMove/>
  </BehaviorTree>
</root>
