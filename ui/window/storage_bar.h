#pragma once

#include "window/autosave.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace parma::ui {

/// A line across the window that says where the fight is kept, when that is not as she left it.
class StorageBar : public QWidget {
    Q_OBJECT
public:
    StorageBar(Desk& desk, Autosave& autosave);

private:
    void refresh();

    Autosave& m_autosave;
    QLabel* m_text;
    QPushButton* m_takeOver;
    QPushButton* m_saveElsewhere;
    QPushButton* m_dismiss;
};

} // namespace parma::ui
