<root BTCPP_format="4">
  <BehaviorTree ID="second">
    <ReactiveFallback>
      <ReactiveSequence>
        <NearbyFood within="512"/>
        <MoveToDestination/>
      </ReactiveSequence>
      <KeepClear/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
