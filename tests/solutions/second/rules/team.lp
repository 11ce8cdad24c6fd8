% Other names, other limits and other weights, and a convention that rules spots out.
tell_at(Me,X,Y,Now) :- me(Me), head(Me,X,Y), now(Now).
tell_food(X,Y,V,Now) :- see(X,Y,V), now(Now).

here(X,Y) :- me(Me), head(Me,X,Y).
in_view(X,Y) :- food(X,Y,_,_), here(P,Q), sight(S), |X-P| + |Y-Q| <= S.
newer_food(X,Y,T) :- food(X,Y,_,T), food(X,Y,_,U), T < U.
keep_food(X,Y,V,Now) :- see(X,Y,V), now(Now).
keep_food(X,Y,V,T) :- food(X,Y,V,T), not in_view(X,Y), not newer_food(X,Y,T), now(Now), Now <= T + 12.

at(A,X,Y,Now) :- teammate(A), head(A,X,Y), now(Now).
outdated(A,T) :- at(A,_,_,T), at(A,_,_,U), T < U.
keep_at(A,X,Y,T) :- at(A,X,Y,T), not outdated(A,T), now(Now), Now <= T + 8.

% A tie is broken by adding half a step for the snake whose name comes later.
late(A,0) :- teammate(A), me(Me), A < Me.
late(A,1) :- teammate(A), me(Me), A > Me.
taken(X,Y) :- keep_food(X,Y,_,_), here(P,Q), keep_at(A,R,S,_), late(A,L),
  |X-R| + |Y-S| + L <= |X-P| + |Y-Q|.
taken(X,Y) :- keep_food(X,Y,_,_), here(P,Q), head(red,R,S), |X-R| + |Y-S| <= |X-P| + |Y-Q|.
want(X,Y,W) :- keep_food(X,Y,V,_), not taken(X,Y), here(P,Q), W = 9000 + V - 2*(|X-P| + |Y-Q|).

beside(X,Y) :- spot(X,Y), here(P,Q), |X-P| + |Y-Q| <= 2.
keep_looked(X,Y,Now) :- beside(X,Y), now(Now).
keep_looked(X,Y,T) :- looked(X,Y,T), not beside(X,Y).
keep_looked(X,Y,-20) :- spot(X,Y), not looked(X,Y,_), not beside(X,Y).

base(yellow,5,14). base(blue,14,14). base(green,10,4).
foreign(X,Y) :- spot(X,Y), me(Me), base(Me,P,Q), base(_,R,S), |X-R| + |Y-S| < |X-P| + |Y-Q|.
want(X,Y,W) :- keep_looked(X,Y,T), not foreign(X,Y), not beside(X,Y), here(P,Q),
  W = 1000 - T - 2*(|X-P| + |Y-Q|).
