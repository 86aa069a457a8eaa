description: One member builds a change, one tests it and one reviews it, each in a copy of its own.
stopWhen: The reviewer has approved the change.

members:
  - name: builder
    role: writes the code
    workspace: own
    instructions: Make the smallest change that reaches the goal, in the style of the code around it. Leave new tests to the tester.
  - name: tester
    role: writes the tests
    workspace: own
    instructions: Test what the goal promises, its edges and bad input, in the way that the project tests. Change no other code. If a right test fails, send the build back.
  - name: reviewer
    role: reviews the code and its tests
    workspace: own
    instructions: Read the changes of the builder and the tester with workspace_changes, and run the tests. Change no file. Send a task back for a fault that a user would meet, and not for taste.

tasks:
  - id: build
    subject: Build the change
    description: It is finished when the goal is reached and the project's tests pass.
    owner: builder
  - id: test
    subject: Test the change
    description: It is finished when tests that would fail without the change pass.
    owner: tester
    depends_on: [build]
  - id: review
    subject: Review the change
    description: Complete it only to approve, and say in the result what you checked.
    owner: reviewer
    depends_on: [build, test]
