#pragma once

#include "import/imported.h"
#include "widgets/text_area.h"

#include <QCoreApplication>

namespace parma::ui {

/// The text of an import. Lines that were used are bright, flagged ones are underlined, and the
/// rest are dim. Lines count from 1.
class MarkedText : public TextArea {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::MarkedText)

public:
    MarkedText();

    /// Its name, and what the marks mean.
    QLayout* legend() const;
    void mark(const Imported& imported);
    int cursorLine() const;
    /// These do nothing if there is no such line.
    void showInMiddle(int line);
    void showAtTop(int line);

private:
    bool moveTo(int line);
};

} // namespace parma::ui
