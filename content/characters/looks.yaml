# What a name can say of somebody's looks, as keys of `appearance`. Each language's roles.yaml has the words, under `looks`.
# Glasses or a prop that one suspect is named for are worn by nobody else in the cast.
one-eyed: {glasses: eyepatch}
peg-leg: {prop: crutch}
hook: {prop: hook}
spectacled: {glasses: round}
red-beard: {beard: full, hair-colour: red}
black-beard: {beard: full, hair-colour: black}
grey-beard: {beard: full, hair-colour: grey}
white-beard: {beard: full, hair-colour: white}
blue-beard: {beard: full, hair-colour: blue}
bearded: {beard: full}
moustached: {beard: handlebar}
bald: {hair: none, headwear: none}
curly: {hair: curls}
red-haired: {hair-colour: red}
fair-haired: {hair-colour: blond}
