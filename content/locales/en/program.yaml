open: |-
  kitgen is opening in your browser. If it does not, go to {address}
  Your games are kept in {folder}

  Leave this window open while you work. To quit kitgen, close this window or press Ctrl-C.
already-open: kitgen is already running, at {address}
stuck:
  cause: Another kitgen is starting, and does not answer.
  cure: Close its window, then start kitgen again.
press-a-key: Press any key to close this window.
