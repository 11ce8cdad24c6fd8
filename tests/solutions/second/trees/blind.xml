<root BTCPP_format="4">
  <BehaviorTree ID="second">
    <ReactiveSequence>
      <Fallback>
        <NearestFood/>
        <ForceSuccess>
          <Sequence>
            <NeedsDestination/>
            <Middle radius="9"/>
          </Sequence>
        </ForceSuccess>
      </Fallback>
      <MoveToDestination/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
