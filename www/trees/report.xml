<!-- The classic hex team: go to the goals once enough are known, otherwise explore, otherwise search the walls. -->
<root BTCPP_format="4">
  <BehaviorTree ID="report">
    <Fallback>
      <Sequence>
        <EnoughGoalsKnown/>
        <Fallback>
          <Sequence>
            <PathForEveryAgent/>
            <Exploitation/>
          </Sequence>
          <Expedition travel="-12" spread="12" accessible="2" visible="1" goals="-12"/>
        </Fallback>
      </Sequence>
      <Exploration travel="-12" spread="12" accessible="2" visible="1"/>
      <SearchHiddenDoors travel="-12" walls="1"/>
    </Fallback>
  </BehaviorTree>
</root>
