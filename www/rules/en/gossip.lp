% REMEMBER

% It saw food worth $V at ($X,$Y) on tick $T.
food(X,Y,V,T) :- see(X,Y,V), now(T).
% $A is at a distance of $D from ($X,$Y).
steps(A,X,Y,D) :- head(A,P,Q), food(X,Y,_,_), D = |P-X| + |Q-Y|.
% It can see ($X,$Y), and no food is there.
missing(X,Y) :- me(M), steps(M,X,Y,D), sight(S), D <= S, not see(X,Y,_).
% The sighting of tick $T is out of date: that cell is empty now.
old(X,Y,T) :- food(X,Y,_,T), missing(X,Y).
% The sighting of tick $T is out of date: there is one of tick $U.
old(X,Y,T) :- food(X,Y,_,T), food(X,Y,_,U), U > T.
% It goes on believing in the food at ($X,$Y).
keep_food(X,Y,V,T) :- food(X,Y,V,T), not old(X,Y,T).
% $A is near the spot ($X,$Y).
visited(X,Y) :- me(A), head(A,P,Q), spot(X,Y), |P-X| + |Q-Y| <= 3.
% The spot ($X,$Y) is being looked at.
keep_looked(X,Y,T) :- visited(X,Y), now(T).
% It knows of no look at the spot ($X,$Y) since tick $T.
keep_looked(X,Y,T) :- looked(X,Y,T), not visited(X,Y).
% The spot ($X,$Y) has never been looked at.
keep_looked(X,Y,0) :- spot(X,Y), not looked(X,Y,_), not visited(X,Y).

% TELL

% There is something that it wants more than $W.
beaten(W) :- keep_food(X,Y,_,_), want(X,Y,W), keep_food(P,Q,_,_), want(P,Q,U), U > W.
% It claims the food that it wants most.
tell_claim(X,Y) :- keep_food(X,Y,_,_), want(X,Y,W), not beaten(W).
% It tells of the food that it sees at ($X,$Y).
tell_food(X,Y,V,T) :- see(X,Y,V), now(T).

% CHOOSE

% The food at ($X,$Y) is worth $V, at a distance of $D.
want(X,Y,W) :- keep_food(X,Y,V,_), not claim(X,Y),
  me(M), steps(M,X,Y,D), W = 1000 + 100*(V+4)/(D+1).
% The spot ($X,$Y) is at a distance of $D, and has not been looked at since tick $T.
want(X,Y,W) :- me(M), head(M,P,Q), now(N), keep_looked(X,Y,T),
  not visited(X,Y),
  D = |P-X| + |Q-Y|, W = 500 - 4000/(N-T+20) - 8*D.
