#include "widgets/text_area.h"

#include "theme/theme.h"

namespace parma::ui {

TextArea::TextArea(const QString& name, double fontSize) {
    setAccessibleName(name);
    setFont(bodyFont(fontSize));
    setTabChangesFocus(true);
    setMinimumSize(px(120), px(60));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TextArea::limitTo(int length, const std::function<void()>& refused) {
    connect(this, &QPlainTextEdit::textChanged, this, [this, length, refused] {
        // The count includes a last paragraph mark.
        if (document()->characterCount() - 1 <= length || !document()->isUndoAvailable())
            return;
        undo();
        if (refused)
            refused();
    });
}

} // namespace parma::ui
