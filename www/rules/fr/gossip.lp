% RETENIR

% Il a vu une pièce de $V en ($X,$Y) au tour $T.
food(X,Y,V,T) :- see(X,Y,V), now(T).
% $A est à $D pas de ($X,$Y).
steps(A,X,Y,D) :- head(A,P,Q), food(X,Y,_,_), D = |P-X| + |Q-Y|.
% Il voit ($X,$Y), et aucune pièce n’y est.
missing(X,Y) :- me(M), steps(M,X,Y,D), sight(S), D <= S, not see(X,Y,_).
% L’observation du tour $T est périmée : la case est vide.
old(X,Y,T) :- food(X,Y,_,T), missing(X,Y).
% L’observation du tour $T est périmée : il y en a une du tour $U.
old(X,Y,T) :- food(X,Y,_,T), food(X,Y,_,U), U > T.
% Il continue de croire à la pièce en ($X,$Y).
keep_food(X,Y,V,T) :- food(X,Y,V,T), not old(X,Y,T).
% $A est près du poste ($X,$Y).
visited(X,Y) :- me(A), head(A,P,Q), spot(X,Y), |P-X| + |Q-Y| <= 3.
% Le poste ($X,$Y) est observé en ce moment.
keep_looked(X,Y,T) :- visited(X,Y), now(T).
% À sa connaissance, le poste ($X,$Y) n’a pas été observé depuis le tour $T.
keep_looked(X,Y,T) :- looked(X,Y,T), not visited(X,Y).
% Le poste ($X,$Y) n’a jamais été observé.
keep_looked(X,Y,0) :- spot(X,Y), not looked(X,Y,_), not visited(X,Y).

% DIRE

% Il y a quelque chose qu’il veut plus que $W.
beaten(W) :- keep_food(X,Y,_,_), want(X,Y,W), keep_food(P,Q,_,_), want(P,Q,U), U > W.
% Il réserve la pièce qu’il veut le plus.
tell_claim(X,Y) :- keep_food(X,Y,_,_), want(X,Y,W), not beaten(W).
% Il signale la pièce qu’il voit en ($X,$Y).
tell_food(X,Y,V,T) :- see(X,Y,V), now(T).

% CHOISIR

% La pièce en ($X,$Y) vaut $V, et est à $D pas.
want(X,Y,W) :- keep_food(X,Y,V,_), not claim(X,Y),
  me(M), steps(M,X,Y,D), W = 1000 + 100*(V+4)/(D+1).
% Le poste ($X,$Y) est à $D pas, et n’a pas été observé depuis le tour $T.
want(X,Y,W) :- me(M), head(M,P,Q), now(N), keep_looked(X,Y,T),
  not visited(X,Y),
  D = |P-X| + |Q-Y|, W = 500 - 4000/(N-T+20) - 8*D.
