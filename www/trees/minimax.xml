<!-- Searches the game tree with alpha-beta, and expects the worst reply. -->
<root BTCPP_format="4">
  <BehaviorTree ID="minimax">
    <Minimax/>
  </BehaviorTree>
</root>
