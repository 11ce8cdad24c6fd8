<root BTCPP_format="4">
  <BehaviorTree ID="second">
    <ReactiveSequence>
      <Fallback>
        <UncontestedFood/>
        <Middle radius="8"/>
      </Fallback>
      <WhileDoElse>
        <HeadWithin cells="3"/>
        <KeepClear/>
        <MoveToDestination/>
      </WhileDoElse>
    </ReactiveSequence>
  </BehaviorTree>
</root>
