<root BTCPP_format="4">
  <BehaviorTree ID="second">
    <WhileDoElse>
      <UncontestedFood within="40"/>
      <MoveToDestination/>
      <ReactiveSequence>
        <Middle/>
        <MoveToDestination/>
      </ReactiveSequence>
    </WhileDoElse>
  </BehaviorTree>
</root>
