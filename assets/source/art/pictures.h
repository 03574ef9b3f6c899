// The painter of each PNG file.
#pragma once

#include "canvas.h"
#include "view/pixels/art_layout.h"

// The caller releases the canvas.
Canvas paint_icon(void);
Canvas paint_stamps(void);
Canvas paint_veils(void);

// Each paints one cell of a sheet on a blank canvas of that size.
void paint_dog(Canvas *canvas, Cell cell);
void paint_rim(Canvas *canvas, Cell cell);
void paint_sheep(Canvas *canvas, Cell cell);
void paint_wolf(Canvas *canvas, Cell cell);
void paint_effect(Canvas *canvas, Cell cell);
void paint_lone_tree(Canvas *canvas, Cell cell);
void paint_lone_boulder(Canvas *canvas, Cell cell);
void paint_barn(Canvas *canvas, Cell cell);
void paint_cave(Canvas *canvas, Cell cell);
void paint_bridge(Canvas *canvas, Cell cell);
void paint_gate(Canvas *canvas, Cell cell);
void paint_gatepost(Canvas *canvas, Cell cell);
void paint_plate(Canvas *canvas, Cell cell);
void paint_emblem(Canvas *canvas, Cell cell);
void paint_bramble(Canvas *canvas, Cell cell);
void paint_cart(Canvas *canvas, Cell cell);
void paint_lantern(Canvas *canvas, Cell cell);
void paint_signboard(Canvas *canvas, Cell cell);
void paint_marker(Canvas *canvas, Cell cell);
void paint_critter(Canvas *canvas, Cell cell);
void paint_pole(Canvas *canvas, Cell cell);
void paint_bunting(Canvas *canvas, Cell cell);
