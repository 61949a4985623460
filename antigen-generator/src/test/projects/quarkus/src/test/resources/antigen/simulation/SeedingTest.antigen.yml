settings: {replay: live}
