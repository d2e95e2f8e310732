# Each folder uses only folders listed above it, and none uses widgets.
parma_core_folder(model)
parma_core_folder(rules USES model)
parma_core_folder(play USES model rules)
parma_core_folder(scenario USES model rules play)

add_library(parma_core INTERFACE)
target_link_libraries(parma_core INTERFACE parma_scenario)
