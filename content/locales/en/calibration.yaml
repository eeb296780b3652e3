title: Printer test
lead: Print both pages on one sheet of your cardboard, at 100%, turning it over just as you will for the cards. If you use the studio, type what you read into its boxes instead of the options in bold.
scale:
  heading: Is the size right?
  text: Measure this ruler with a real one. If it is not {length} mm long, the print dialog is fitting the page. Choose “Actual size” or 100%, and print again before you go on.
margin:
  heading: How near the edge does it print?
  text: Find the smallest number whose bar shows on all four edges of this sheet. If it is {usual}, all is well. If it is larger, say 9, build with --margin 9.
length:
  heading: Does cardboard print short?
  text: Thick sheets can slip in the rollers. Measure the upright ruler from 0 to {length}. If you find, say, 98.5 mm, build with --cardboard-length 98.5.
cross:
  heading: Do backs land behind their fronts?
  text: Turn the sheet over. The cross in the middle is read from the other side. If you flip on the short edge and need a --cardboard-length, first make this sheet again with it.
back-title: Lining up the backs
back-lead: This side should be on the back of the page with the cross. If you use the studio, type what you read into its boxes instead of the options in bold.
read:
  heading: Hold the sheet up to the light
  text: Look at this side, with this text upright, against a window or a torch. The cross shows through. Read where its upright line meets scale X, and where its level line meets scale Y. Right and down are plus; left and up are minus. The longer ticks are millimetres.
use:
  heading: Give kitgen the two numbers
  text: If X reads +2 and Y reads −1.5, build with --back-offset 2,-1.5 and the backs move 2 mm to the right and 1.5 mm up, as you look at them. If both read 0, there is nothing to correct.
already: This side was printed with --back-offset {offset}. Add what you read to those numbers.
notes: For this printer
