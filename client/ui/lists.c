#include "ui/lists.h"

#include "ui/theme.h"

PageOf page_of(int32_t count, int32_t places, int32_t page) {
    if (count <= places) {
        return (PageOf){0, count, false};
    }
    const int32_t size = places - 1;
    const int32_t first = page % ((count + size - 1) / size) * size;
    return (PageOf){first, min32(first + size, count), true};
}

void form_row(Form *form, Area area, const char *name, const char *remark, int32_t choice) {
    form_button(form, area, NULL, choice);
    area = area_moved(area_inset(area, 14, 6), 0, -1);
    const float width = text_extent(form->canvas, remark, TEXT_BODY, area.w * 0.6F, 0).x;
    form_label(form, cut_right(&area, width + 2, 6), remark,
               (TextStyle){TEXT_BODY, FADED_INK, .align = ALIGN_RIGHT});
    form_label(form, area, name, (TextStyle){TEXT_BODY, INK, .plain = true});
}

void form_keep_focus(const Form *form, int32_t fallback) {
    if (form_find(form, *form->focus) == NULL) {
        *form->focus = fallback;
    }
}
