sheepdog_need(PNG libpng)

sheepdog_program(make-art
  SOURCES
    barn.c bramble.c bridge.c canvas.c cart.c critters.c dog.c dog_poses.c effects.c fence.c
    foliage.c gate.c icon.c main.c pose_sheet.c rocks.c scenery.c sheep.c sheep_poses.c signs.c
    veils.c wolf.c
  LINKS system PkgConfig::PNG m)
target_include_directories(make-art PRIVATE ${PROJECT_SOURCE_DIR}/client)

# Building this target rewrites the committed PNG files.
add_custom_target(art COMMAND make-art ${PROJECT_SOURCE_DIR}/assets)
