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
% L’observation du tour $T est périmée : un coéquipier a vu la case vide au tour $U.
old(X,Y,T) :- food(X,Y,_,T), empty(X,Y,U), U > T.
% Il continue de croire à la pièce en ($X,$Y).
keep_food(X,Y,V,T) :- food(X,Y,V,T), not old(X,Y,T).
% $A est près du poste ($X,$Y).
visited(X,Y) :- me(A), head(A,P,Q), spot(X,Y), |P-X| + |Q-Y| <= 3.
% $A est près du poste ($X,$Y).
visited(X,Y) :- teammate(A), head(A,P,Q), spot(X,Y), |P-X| + |Q-Y| <= 3.
% Le poste ($X,$Y) est observé en ce moment.
keep_looked(X,Y,T) :- visited(X,Y), now(T).
% À sa connaissance, le poste ($X,$Y) n’a pas été observé depuis le tour $T.
keep_looked(X,Y,T) :- looked(X,Y,T), not visited(X,Y).
% Le poste ($X,$Y) n’a jamais été observé.
keep_looked(X,Y,0) :- spot(X,Y), not looked(X,Y,_), not visited(X,Y).

% DIRE

% Il dit où il est.
tell_head(M,X,Y) :- me(M), head(M,X,Y).
% Il signale la pièce qu’il voit en ($X,$Y).
tell_food(X,Y,V,T) :- see(X,Y,V), now(T).
% Il dit que la pièce en ($X,$Y) n’y est plus.
tell_empty(X,Y,T) :- missing(X,Y), now(T).

% DÉDUIRE, ET CHOISIR

% $A est plus près de ($X,$Y) : $E pas contre $D.
theirs(X,Y) :- me(M), steps(M,X,Y,D), teammate(A), steps(A,X,Y,E), E < D.
% $A est aussi près de ($X,$Y), et l’ordre alphabétique de leurs noms anglais tranche.
theirs(X,Y) :- me(M), steps(M,X,Y,D), teammate(A), steps(A,X,Y,D), A < M.
% Le joueur est au moins aussi près de ($X,$Y) : $E pas contre $D.
lost(X,Y) :- me(M), steps(M,X,Y,D), steps(red,X,Y,E), E <= D.
% $A est plus près du poste ($X,$Y), et peut aller y voir.
their_spot(X,Y) :- me(M), head(M,P,Q), teammate(A), head(A,R,S), spot(X,Y),
  |R-X| + |S-Y| < |P-X| + |Q-Y|.
% La pièce en ($X,$Y) vaut $V, et est à $D pas.
want(X,Y,W) :- keep_food(X,Y,V,_), not theirs(X,Y), not lost(X,Y),
  me(M), steps(M,X,Y,D), W = 1000 + 100*(V+4)/(D+1).
% Le poste ($X,$Y) est à $D pas, et n’a pas été observé depuis le tour $T.
want(X,Y,W) :- me(M), head(M,P,Q), now(N), keep_looked(X,Y,T),
  not visited(X,Y), not their_spot(X,Y),
  D = |P-X| + |Q-Y|, W = 500 - 4000/(N-T+20) - 8*D.
