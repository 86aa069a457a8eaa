- insert:
    - id: verify-session
      name: '@dsh-muster/verify'
