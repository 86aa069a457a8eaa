- insert:
    - id: team-rooms
      name: '@dsh-muster/team-rooms'
