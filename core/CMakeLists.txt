find_package(Threads REQUIRED)

add_layer(core
    algorithm.c algorithms/aldous_broder.c algorithms/backtracker.c algorithms/binary_tree.c
    algorithms/board.c algorithms/carving.c algorithms/division.c algorithms/eller.c
    algorithms/growing_tree.c algorithms/hunt_and_kill.c algorithms/kruskal.c algorithms/prim.c
    algorithms/sidewinder.c algorithms/tile_forest.c algorithms/tiling.c algorithms/wilson.c
    braid.c crew.c ends.c flood.c generate.c grid.c grids/hex.c grids/polar.c grids/square.c
    grids/triangle.c inspect.c islands.c maze.c metrics.c near_ends.c outline.c queue.c reshape.c score.c
    shapes.c solve.c stencil.c task.c text.c weave.c)
target_compile_definitions(core PRIVATE MAZEMAKE_VERSION="${PROJECT_VERSION}")
target_link_libraries(core PUBLIC Threads::Threads m)
