#pragma once

#include <QWidget>

namespace parma::ui {

class Board;
class Desk;
class FieldView;

/// The cards and, in a fight that has positions, the field above them or in their place.
class Stage : public QWidget {
    Q_OBJECT

public:
    enum class Shown { Both, Field, Cards };

    Stage(Desk& desk, Board* board);

    void showNext();
    /// What the field takes from the cards' room.
    int fieldHeight() const;
    void takeFocus();

private:
    void arrange();

    Desk& m_desk;
    Board* m_board;
    FieldView* m_field = nullptr; ///< until a fight needs it
    Shown m_shown = Shown::Both;
};

} // namespace parma::ui
