tests:
  live:
    settings: {replay: live}
  excluded: {exclude: true}
