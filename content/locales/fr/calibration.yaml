title: Test de l’imprimante
lead: Imprimez les deux pages à 100 % sur une même feuille de votre carton, en la retournant comme vous le ferez pour les cartes. Dans le studio, tapez ce que vous lisez dans ses cases, au lieu des options en gras.
scale:
  heading: La taille est-elle juste ?
  text: Mesurez cette règle avec un double décimètre. Si elle ne fait pas {length} mm, la page a été ajustée. Choisissez « Taille réelle » ou 100 %, et réimprimez avant de continuer.
margin:
  heading: Jusqu’où va l’encre ?
  text: Cherchez le plus petit nombre dont le trait apparaît sur les quatre bords de la feuille. Si c’est {usual}, tout va bien. S’il est plus grand, 9 par exemple, ajoutez --margin 9.
length:
  heading: Le carton raccourcit-il l’image ?
  text: Une feuille épaisse peut patiner dans les rouleaux. Mesurez la règle verticale de 0 à {length}. Si vous trouvez 98,5 mm, par exemple, ajoutez --cardboard-length 98.5.
cross:
  heading: Les dos tombent-ils en face ?
  text: Retournez la feuille. La croix du milieu se lit par transparence. Si vous retournez sur le bord court et qu’il vous faut --cardboard-length, refaites d’abord cette feuille avec cette option.
back-title: Caler les dos
back-lead: Cette page doit se trouver au verso de celle qui porte la croix. Dans le studio, tapez ce que vous lisez dans ses cases, au lieu des options en gras.
read:
  heading: Tenez la feuille à contre-jour
  text: Regardez ce côté-ci, texte à l’endroit, devant une fenêtre ou une lampe. La croix transparaît. Lisez où son trait vertical coupe l’échelle X, et où son trait horizontal coupe l’échelle Y. Vers la droite et le bas, c’est plus ; vers la gauche et le haut, c’est moins. Les grands traits sont des millimètres.
use:
  heading: Donnez les deux nombres à kitgen
  text: Si vous lisez +2 sur X et −1,5 sur Y, ajoutez --back-offset 2,-1.5 ; vus de ce côté, les dos se déplacent de 2 mm vers la droite et de 1,5 mm vers le haut. Si vous lisez 0 et 0, il n’y a rien à corriger.
already: Ce côté a été imprimé avec --back-offset {offset}. Ajoutez à ces nombres ce que vous lisez.
notes: Pour cette imprimante
