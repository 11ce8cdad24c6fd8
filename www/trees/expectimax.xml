<!-- Searches the game tree, and expects its rivals to move at random. -->
<root BTCPP_format="4">
  <BehaviorTree ID="expectimax">
    <Expectimax/>
  </BehaviorTree>
</root>
