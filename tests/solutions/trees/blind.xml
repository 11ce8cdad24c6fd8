<root BTCPP_format="4">
  <BehaviorTree ID="solution">
    <ReactiveSequence>
      <Fallback name="choose">
        <UncontestedFood/>
        <Inverter><NeedsDestination/></Inverter>
        <Isolate/>
      </Fallback>
      <ReactiveFallback name="move">
        <Sequence>
          <HeadWithin cells="2"/>
          <KeepClear/>
        </Sequence>
        <MoveToDestination/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>
</root>
