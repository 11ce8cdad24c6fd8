<!-- The reasoner's control: the same moves and memory, with rules that believe whatever they hear. -->
<root BTCPP_format="4">
  <BehaviorTree ID="gossip">
    <ReactiveSequence>
      <Fallback name="choose">
        <Sequence>
          <Gossip/>
          <MostWanted/>
        </Sequence>
        <Inverter>
          <NeedsDestination/>
        </Inverter>
        <Isolate/>
      </Fallback>
      <MoveToDestination/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
