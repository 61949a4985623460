settings:
  replay: live
