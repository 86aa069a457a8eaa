# The wheel lacks a package that this row imports.
- { id: session-title-llm, disabled: true }
