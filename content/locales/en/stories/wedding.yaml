premises:
  - thing: the wedding rings
    title: With This What?
    opening: The rings were in a box, the box was in a pocket, and the pocket was patted every two minutes. Now the box holds two curtain hooks, and the music is about to start.
    ending: The rings are on the right fingers at last. The happy couple are keeping the curtain hooks too.
  - thing: the bouquet
    title: The Bouquet
    opening: The bouquet is to be thrown at six, and some of the guests have been training for weeks. But somebody has caught it early. The florist is standing by with a broccoli.
    ending: The bouquet flies high over the crowd, and is caught by a passing waiter.
  - thing: the little couple from the top of the cake
    title: The Runaway Couple
    opening: The little sugar couple have vanished from the top of the cake, leaving four tiny footprints in the icing. The baker refuses to believe that they have eloped.
    ending: The sugar couple are back on top, looking rested. The cake may now be cut.
  - thing: the only copy of the speech
    title: Unaccustomed As I Am
    opening: The only copy of the big speech has disappeared. The toastmaster says that if it is not found, he will sing instead. He has started warming up.
    ending: The speech is found, and everybody cries in the right places. The toastmaster sings anyway.
  - thing: the seating plan
    title: Who Sits Where?
    opening: The seating plan took five months and eleven pencils. Now somebody has taken it, and a hundred guests are circling the tables like aeroplanes.
    ending: The plan is back and everybody sits down. Within ten minutes, they have all changed places.
cleared-suspect:
  - "{who} spent the whole time in the group photograph. Somebody kept blinking."
  - "{who} got caught up in the conga, and there is no way out of a conga."
  - "{who} spent the whole time carrying the end of a very long veil."
  - "{who} folded two hundred napkins into swans, and never looked up."
cleared-weapon:
  - The florist had wound ribbon all round {card}, and not one loop has slipped.
  - You can see {card} in every single photograph, always in the very same spot.
cleared-room:
  - anyone: The culprit shed confetti at every step, and there is not a scrap {card}.
    found: The trail of confetti ends {card}.
  - A page boy was hiding {card} the whole time. He loves telling tales, but he saw nobody.
witnesses:
  - name: The photographer
    introduction: The photographer asks you to move in a little closer.
  - name: The smallest bridesmaid
    introduction: The smallest bridesmaid has been under the table all day, and has heard everything.
  - name: The toastmaster
    introduction: The toastmaster taps a glass and begs your attention.
  - name: A guest whom nobody knows
    introduction: Each family thinks that this guest belongs to the other.
motives:
  - motive: I cry at weddings, and I needed time to find a handkerchief.
    confession: It was me. I only wanted to hold things up until I had stopped crying. It may be a while.
  - motive: I thought that the two families needed something to talk about.
    confession: It was me. An hour ago you were strangers, and look at you now, all accusing each other like family.
  - motive: I am dreading the dancing.
    confession: It was me. I have been taking lessons, and I just needed one more hour to practise the turn.
secrets:
  - sign: "{who} crept up to the presents and swapped two cards."
    truth: I brought a toaster. So did five other people.
  - sign: "{who} moved a place card when nobody was looking."
    truth: I wanted to sit nearer to the cake.
costumes:
  - A hat wide enough to need its own chair.
  - A buttonhole the size of a lettuce.
  - Your best clothes, and trainers for the dancing.
  - A handkerchief in each hand, just in case.
  - A sash that says Very Important Guest.
  - Your smartest jacket, with confetti on the shoulders.
