settings: {grace_seconds: 2}
