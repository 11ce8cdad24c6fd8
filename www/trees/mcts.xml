<!-- Plays many random games, and makes the move that it has tried most often. -->
<root BTCPP_format="4">
  <BehaviorTree ID="mcts">
    <MonteCarlo/>
  </BehaviorTree>
</root>
