<!-- Whatever can be undone comes before whatever cannot. -->
<root BTCPP_format="4">
  <BehaviorTree ID="expert">
    <Fallback>
      <FollowPlan/>
      <Sequence name="finish">
        <EnoughGoalsKnown/>
        <PlanToGoals/>
      </Sequence>
      <ExploreRooms/>
      <PlanSafeLook/>
      <Sequence name="classic method">
        <TooManyPositions/>
        <Fallback>
          <Exploitation/>
          <Exploration/>
        </Fallback>
      </Sequence>
      <SearchOuterWalls/>
      <PlanSafeSearch/>
      <TakeSmallestRisk/>
    </Fallback>
  </BehaviorTree>
</root>
