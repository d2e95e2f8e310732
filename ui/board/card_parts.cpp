#include "board/card_parts.h"

#include "theme/paint.h"
#include "theme/theme.h"
#include "theme/words.h"

namespace parma::ui {
namespace {

using TextStyle = CardText::Style;

QColor inkOf(Mood mood) {
    const std::array inks{theme().muted,   theme().gold,  theme().harm,
                          theme().regoVim, theme().aegis, theme().warning};
    return inks[static_cast<size_t>(mood)];
}

/// As small a box as holds the words, and no wider than `most`.
CardText measured(const QString& text, const QFont& font, const QColor& ink, int most,
                  TextStyle style = TextStyle::Plain) {
    const QSize padding = style == TextStyle::Plain ? QSize(0, 0) : QSize(px(12), px(2));
    const int room = std::max(1, most - padding.width());
    QSize size(textWidth(text, font) + 2, lineHeight(font));
    if (size.width() > room)
        size = {room, paintWrapped(nullptr, {}, room, text, font)};
    return {{QPoint(), size + padding}, text, font, ink, style};
}

/// Sets boxes one after another, as words are set in lines.
struct BoxFlow {
    int left = 0;
    int right = 0;
    int top = 0;
    int taken = 0; ///< from the right of the first line
    int gap = px(5);
    int x = left;
    int bottom = top;

    QPoint place(QSize size) {
        if (x + size.width() > right - taken && (x > left || taken > 0)) {
            x = left;
            top = bottom + 1;
            taken = 0;
        }
        bottom = std::max(bottom, top + size.height());
        return {std::exchange(x, x + size.width() + gap), top};
    }
};

/// Lays a face out from the top down.
class CardSetter {
    Q_DECLARE_TR_FUNCTIONS(parma::ui::CardSetter)

public:
    /// `dropped` is how many things give way.
    CardSetter(const CardFace& face, int width, int dropped = 0)
        : m_face(face), m_dropped(dropped), m_width(width), m_left(px(face.large ? 10 : 8)),
          m_right(width - m_left), m_top(px(face.large ? 5 : 3)) {}

    /// False once nothing more can give way.
    bool canDropMore() const { return m_dropped <= m_droppable; }

    CardParts set(int rings, int height = 0) {
        if (!m_face.large && !m_face.rings.isEmpty()) {
            m_parts.rings = {px(7), px(6), px(28), px(28)};
            m_left = px(41);
        }
        setTitle();
        if (m_face.large)
            setRings(rings);
        const int edge = px(m_face.large ? 5 : 3);
        setFooter();
        if (m_face.might.length > 0) {
            m_top = std::max(m_top, height - edge - lineHeight(bodyFont(11)) - px(2));
            setMight();
        }
        m_parts.size = {m_width, std::max(height, m_top + edge)};
        return m_parts;
    }

private:
    /// The shells' notes give way after so many other things.
    static constexpr int lateDrop = 3;

    /// What gives way first.
    enum class Urgency {
        Aside,
        Effect,
        Caption,
        Weapon,
        Confidence,
        State,
        Shell,
        Condition,
        Always
    };
    struct Label {
        CardText text;
        Urgency urgency = Urgency::Always;
        bool raises = false;
    };

    int room() const { return m_right - m_left; }

    static CardText remark(const Remark& words, int most) {
        return measured(words.text, bodyFont(11), inkOf(words.mood), most);
    }

    CardText pill(const QString& text, const QColor& ink, TextStyle style) const {
        return measured(text, bodyFont(10.5, style != TextStyle::Quiet), ink, room(), style);
    }

    QRect put(CardText text, QPoint corner) {
        text.box.moveTo(corner);
        m_parts.texts << text;
        return text.box;
    }

    /// From the right: a word for the Body pips, the penalty or why he is down, and then the
    /// wounds.
    QList<CardText> harmPills(bool brief) const {
        QList<CardText> pills;
        if (m_face.body.length > 0 && !brief)
            pills << remark({tr("Body")}, room());
        if (m_face.down)
            pills << pill(m_face.absence, theme().harm, TextStyle::Solid);
        else if (m_face.penalty < 0)
            pills << pill(numberText(m_face.penalty), theme().harm, TextStyle::Solid);
        else if (m_face.body.length == 0)
            pills << pill(brief ? tr("ok", "unhurt") : tr("unhurt"), theme().muted,
                          TextStyle::Quiet);
        if (!m_face.wounds.isEmpty() && !(m_face.down && brief))
            pills << pill(brief ? m_face.woundsInBrief : m_face.wounds, theme().harm,
                          TextStyle::Outlined);
        return pills;
    }

    static int trackWidth(const Pips& pips) { return std::min(px(11) * pips.length, px(66)); }

    int harmWidth(const QList<CardText>& pills) const {
        int width = trackWidth(m_face.body) + px(2);
        for (const CardText& each : pills)
            width += each.box.width() + px(3);
        return width;
    }

    void setTitle() {
        const QColor ink = m_face.absence.isEmpty() ? theme().text : theme().muted;
        const int line = px(m_face.large ? 23 : 18);
        CardText name = measured(m_face.name, headingFont(m_face.large ? 20 : 16), ink, INT_MAX);
        const CardText tag = remark({m_face.tag}, room());
        const int tagWidth = m_face.tag.isEmpty() ? 0 : tag.box.width() + px(5);
        QList<CardText> pills = harmPills(false);
        if (name.box.width() + tagWidth + harmWidth(pills) > room())
            pills = harmPills(true);
        int spare = room() - harmWidth(pills);
        // A name is never squeezed into a sliver: the wounds go under it instead.
        const auto nameIn = [&](int width) {
            return name.box.width() <= width
                       ? name
                       : measured(m_face.name, headingFont(m_face.large ? 17 : 14), ink, width);
        };
        const bool shares =
            spare >= std::min(name.box.width(), px(96)) &&
            nameIn(spare).box.height() <= std::max(line, nameIn(room()).box.height()) + line;
        spare = shares ? spare : room();
        name = nameIn(spare);
        const QRect named = put(name, {m_left, m_top + std::max(0, line - name.box.height()) / 2});
        m_tagIsSet = tagWidth == 0 || named.width() + tagWidth <= spare;
        if (m_tagIsSet && tagWidth > 0)
            put(tag, {m_left + named.width() + px(5),
                      named.bottom() - tag.box.height() + (m_face.large ? -1 : 0)});
        const int below = m_top + std::max(line, named.height());
        setHarm(pills, shares ? m_top : below, line);
        m_top = shares ? below : below + line;
    }

    void setHarm(const QList<CardText>& pills, int top, int line) {
        int right = m_right;
        if (m_face.body.length > 0) {
            right -= trackWidth(m_face.body);
            m_parts.body = {right, top + (line - px(16)) / 2, trackWidth(m_face.body), px(16)};
            right -= px(3);
        }
        for (const CardText& each : pills) {
            right -= each.box.width();
            m_parts.wounds |= put(each, {right, top + std::max(0, line - each.box.height()) / 2});
            right -= px(3);
        }
    }

    /// How much the list beside the rings says, from the most to the least.
    enum class Detail { WithReturn, Roomy, Tight, Bare };

    /// With no room for two lines to a shell, those with nothing to say stand side by side.
    /// Returns the list's height.
    int setShellList(int left, Detail detail) {
        const bool roomy = detail < Detail::Tight;
        BoxFlow flow{.left = left, .right = m_right + px(4), .gap = px(8)};
        const int indent = px(8);
        const int most = flow.right - left - indent;
        for (const ShellLine& shell : m_face.shells) {
            const CardText figure =
                measured(shell.figure, bodyFont(roomy ? 13 : 11, true), theme().text, most);
            const CardText note =
                remark(detail == Detail::WithReturn ? shell.inFull() : shell.next, most);
            const bool oneLine = !roomy && figure.box.width() + px(3) + note.box.width() <= most;
            const bool bare = detail == Detail::Bare ||
                              (!roomy && shell.next.mood == Mood::Calm &&
                               (!oneLine || m_face.shells.size() > 4 || shell.next.text.isEmpty()));
            const QPoint noteAt = oneLine ? QPoint(figure.box.width() + px(3), 0)
                                          : QPoint(0, figure.box.height() - px(2));
            const int height = bare ? figure.box.height() : noteAt.y() + note.box.height();
            const QPoint corner =
                flow.place({indent + (bare ? figure.box.width() : most), height - 1});
            m_parts.swatches << QRect(corner + QPoint(0, px(3)), QSize(px(4), height - px(5)));
            put(figure, corner + QPoint(indent, 0));
            if (bare)
                continue;
            m_parts.texts.last().box.setHeight(oneLine ? figure.box.height() : noteAt.y());
            put(note, corner + QPoint(indent, 0) + noteAt);
        }
        return flow.bottom + 1;
    }

    /// The shells run on like words, and a whole one gives only its figure.
    void setRingsAboveList(int rings) {
        m_parts.rings = {(m_width - rings) / 2, m_top, rings, rings};
        BoxFlow flow{.left = m_left, .right = m_right, .top = m_top + rings + px(3), .gap = px(10)};
        for (const ShellLine& shell : m_face.shells) {
            const CardText figure =
                measured(shell.figure, bodyFont(13, true), theme().text, room());
            const int noteAt = px(8) + figure.box.width() + px(3);
            const bool bare =
                (shell.next.mood == Mood::Calm && !shell.explainsFigure) || m_dropped >= lateDrop;
            CardText note = remark(shell.inFull(), room() - noteAt);
            if (note.box.height() > figure.box.height())
                note = remark(shell.next, room() - noteAt);
            const int drop = px(2);
            const QSize size = bare
                                   ? QSize(noteAt, figure.box.height())
                                   : QSize(noteAt + note.box.width(),
                                           std::max(figure.box.height(), drop + note.box.height()));
            const QPoint corner = flow.place(size);
            m_parts.swatches << QRect(corner + QPoint(0, px(3)),
                                      QSize(px(4), size.height() - px(5)));
            put(figure, corner + QPoint(px(8), 0));
            if (!bare)
                put(note, corner + QPoint(noteAt, drop));
        }
        m_top = flow.bottom + 1;
    }

    void setRings(int rings) {
        m_top += px(2);
        // A card in a frame is a little narrower than the one for which the rings were chosen.
        if (rings > ringsBesideList(m_width) + px(12)) {
            setRingsAboveList(rings);
            return;
        }
        const qsizetype first = m_parts.texts.size();
        const int left =
            m_left + rings + std::clamp((ringsBesideList(m_width) - rings) / 3, 0, px(12)) + px(6);
        int listHeight = 0;
        for (const Detail detail :
             {Detail::WithReturn, Detail::Roomy, Detail::Tight, Detail::Bare}) {
            m_parts.texts.resize(first);
            m_parts.swatches.clear();
            listHeight = setShellList(left, detail);
            if (listHeight <= rings || (detail == Detail::Tight && m_dropped < lateDrop))
                break;
        }
        const int height = std::max(rings, listHeight);
        const int down = m_top + (height - listHeight) / 2;
        for (qsizetype index = first; index < m_parts.texts.size(); ++index)
            m_parts.texts[index].box.translate(0, down);
        for (QRect& swatch : m_parts.swatches)
            swatch.translate(0, down);
        m_parts.rings = {m_left, m_top + (height - rings) / 2, rings, rings};
        m_top += height + px(2);
    }

    /// Short of room they are one list, so that none of them gives way without the others.
    QList<Remark> shellsInWords() const {
        QList<Remark> words;
        QStringList figures;
        for (const ShellLine& shell : m_face.shells) {
            figures << shell.figure;
            words << Remark{shell.explainsFigure ? phrase(tr("resistance %1"), shell.figure)
                            : shell.next.mood == Mood::Calm || m_dropped >= lateDrop
                                ? phrase(tr("shell %1"), shell.figure)
                                : phrase(tr("shell %1, %2"), shell.figure, shell.inFull().text),
                            shell.next.mood};
        }
        if (m_dropped == 0 || words.size() < 2)
            return words;
        return {{phrase(tr("shells %1"), figures.join(", ")),
                 std::ranges::max(words, {}, &Remark::mood).mood}};
    }

    QList<Label> labels() const {
        using enum Urgency;
        QList<Label> all;
        const auto add = [&](const Remark& words, Urgency urgency) {
            if (!words.text.isEmpty())
                all << Label{remark(words, room()), urgency};
        };
        if (!m_face.down && !m_face.absence.isEmpty())
            all << Label{pill(m_face.absence, m_face.helpless ? theme().regoVim : theme().muted,
                              TextStyle::Solid)};
        QList<bool> changed{m_face.defenceChanged, m_face.soakChanged};
        for (const QString& figure : m_face.figures.split(" · ")) {
            add({figure}, changed.isEmpty() ? Aside : m_face.down ? Weapon : Always);
            if (!changed.isEmpty() && changed.takeFirst())
                all.last().text = measured(figure, bodyFont(11, true), inkOf(Mood::Magic), room());
        }
        add({m_face.confidence}, Confidence);
        add({m_tagIsSet ? QString() : m_face.tag}, Aside);
        if (!m_face.weapon.isEmpty() && !m_face.down)
            all << Label{measured(m_face.weapon, bodyFont(11), theme().text, room()), Weapon};
        if (m_face.parmaDown)
            all << Label{pill(tr("Parma down · raise it"), theme().harm, TextStyle::Outlined),
                         Always, true};
        for (const Remark& shell : m_face.large ? QList<Remark>() : shellsInWords())
            add(shell, Shell);
        for (const Remark& chip : m_face.chips) {
            all << Label{pill(chip.text, inkOf(chip.mood), TextStyle::Outlined),
                         chip.mood == Mood::Magic   ? Effect
                         : chip.mood == Mood::Alarm ? Condition
                                                    : State};
            all.last().text.tip = chip.tip;
        }
        return all;
    }

    void setFooter() {
        QList<Label> shown = labels();
        if (!m_face.caption.text.isEmpty())
            shown.prepend({remark(m_face.caption, room()), Urgency::Caption});
        m_droppable =
            lateDrop + static_cast<int>(std::ranges::count_if(shown, [](const Label& each) {
                return each.urgency != Urgency::Always;
            }));
        QStringList hidden;
        int counted = 0;
        for (int left = m_dropped; left > 0; --left) {
            const auto least =
                std::ranges::min_element(shown.rbegin(), shown.rend(), {}, &Label::urgency);
            if (least == shown.rend() || least->urgency == Urgency::Always)
                break;
            counted +=
                least->text.style != TextStyle::Plain || least->urgency == Urgency::Shell ? 1 : 0;
            hidden.prepend(least->text.text);
            shown.erase(std::next(least).base());
        }
        if (counted > 0) {
            shown << Label{pill(phrase("+%1", counted), inkOf(Mood::Magic), TextStyle::Outlined)};
            shown.last().text.tip = hidden.join('\n');
        }
        if (!shown.isEmpty() && shown.first().urgency == Urgency::Caption)
            m_top += put(shown.takeFirst().text, {m_left, m_top}).height();

        const int line = px(16);
        m_parts.fatigue = {m_right - trackWidth(m_face.fatigue), m_top, trackWidth(m_face.fatigue),
                           line};
        m_parts.die = {m_parts.fatigue.left() - px(18), m_top, px(16), line};
        BoxFlow flow{
            .left = m_left, .right = m_right, .top = m_top, .taken = m_right - m_parts.die.left()};
        flow.bottom += line;
        for (const auto& [text, urgency, raises] : std::as_const(shown)) {
            // All are as tall as a pill, so that one more on a line never makes it taller.
            const QSize size =
                text.box.size() + QSize(0, text.style == TextStyle::Plain ? px(2) - 1 : -1);
            const QRect box =
                put(text, flow.place(size) + QPoint(0, text.style == TextStyle::Plain ? 1 : 0));
            m_parts.raise = raises ? box : m_parts.raise;
        }
        m_top = flow.bottom + 1;
    }

    void setMight() {
        const CardText points =
            remark({phrase(tr("Might %1 of %2"), m_face.might.length - m_face.might.lost,
                           m_face.might.length)},
                   room());
        const QRect box = put(points, {m_right - points.box.width(), m_top + 1});
        m_parts.might = {m_left, box.center().y() - px(2), std::max(0, box.left() - m_left - px(6)),
                         px(6)};
        m_top += box.height() + px(2);
    }

    const CardFace& m_face;
    int m_dropped;
    int m_width;
    int m_left;
    int m_right;
    int m_top;
    bool m_tagIsSet = false;
    int m_droppable = 0;
    CardParts m_parts;
};

} // namespace

int heightOf(const CardFace& face, int width, int rings) {
    return CardSetter(face, width).set(rings).size.height();
}

CardParts partsOf(const CardFace& face, QSize size, int rings) {
    for (int dropped = 0;; ++dropped) {
        CardSetter setter(face, size.width(), dropped);
        CardParts parts = setter.set(rings, size.height());
        if (parts.size == size || !setter.canDropMore()) {
            parts.size = size;
            return parts;
        }
    }
}

int ringsBesideList(int width) {
    return std::clamp(width - px(126), px(56), px(300));
}

int ringsAboveList(int width) {
    return std::min(width - px(20), px(300));
}

RingLayout ringsOn(const CardFace& face, const CardParts& parts, int span) {
    if (parts.rings.isEmpty())
        return {.centre = QRectF(QPointF(), parts.size).center(), .outer = 4};
    return layOutToScale(face.rings, parts.rings, face.large ? span : spanOf(face.rings));
}

} // namespace parma::ui
